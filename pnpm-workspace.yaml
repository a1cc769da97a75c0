packages:
  - apps/*
  - packages/*
  - examples

shellEmulator: true

# Any pnpm that `engines` allows will do. To switch to the one in `packageManager`, pnpm needs the registry's signatures,
# which mirrors often lack.
pmOnFail: ignore

# Which install scripts may run. onnxruntime-node's only downloads CUDA libraries, from outside npm.
allowBuilds:
  "@tensorflow/tfjs-node-gpu": false
  core-js: false
  esbuild: false
  msgpackr-extract: false
  onnxruntime-node: false
  protobufjs: false

# Gives the checkout `pnpm tablert` and `pnpm tablert-server`. These are not in package.json, because npm reads
# that when it installs from a git URL, and it does not know `workspace:`.
packageExtensions:
  tablert:
    dependencies:
      "@tablert/server": workspace:*
      "@tablert/trainer": workspace:*

permissions:
  compromise:
    skills: false
