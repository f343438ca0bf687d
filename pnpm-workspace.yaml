packages:
  - packages/*
  - apps/*
  - bench

catalog:
  zod: ^4.6.7

allowBuilds:
  # Its install script only reports the install to a tracker.
  "@scarf/scarf": false

overrides:
  # 8.2 asks for a Markdown processor that Starlight does not have yet.
  "@astrojs/mdx": 8.1.6
