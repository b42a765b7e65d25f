"""What each use of a dependency's internals gains over the public way."""
