"""The page in WebKit and Firefox. Its tests need system packages, so `./run test` collects them only by name."""
