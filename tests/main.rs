//! The integration tests, as one program because linking is slow. Each file here has a `mod` line.
