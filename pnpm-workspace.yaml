packages:
  - packages/*
  - datasets
  - tooling
verifyDepsBeforeRun: install
# esbuild's binary comes as a package; its install script is not needed.
ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract
