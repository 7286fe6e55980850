"""What any program needs of its machine: paths, text files, errors, ONNX Runtime and staying awake."""
