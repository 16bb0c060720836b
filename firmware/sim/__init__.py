"""`inkeeper sim`: the handheld in a browser."""
