packages:
  - packages/*
  - apps/*
  - bench

catalog:
  zod: ^4.6.7
