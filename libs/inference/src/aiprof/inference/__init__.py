"""Model roles, the engines that fill them, and `models.yaml`."""
