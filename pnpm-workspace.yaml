packages:
  - packages/*
  - apps/*
  - bench

catalog:
  zod: ^4.6.7

allowBuilds:
  # Its install script only reports the install to a tracker.
  "@scarf/scarf": false
