"""A function for each request. It returns what the `ok` carries, or raises a refusal."""
