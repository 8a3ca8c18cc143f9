"""One-time conversion of safetensors checkpoints to the formats that run fast on a CPU."""
