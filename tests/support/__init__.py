"""Real servers, real Redis and a protocol client, for every part's tests."""
