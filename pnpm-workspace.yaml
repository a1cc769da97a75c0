packages:
  - apps/*
  - packages/*

shellEmulator: true

# Which install scripts may run. onnxruntime-node's only downloads CUDA libraries, from outside npm.
allowBuilds:
  "@tensorflow/tfjs-node-gpu": false
  core-js: false
  esbuild: false
  msgpackr-extract: false
  onnxruntime-node: false
  protobufjs: false
