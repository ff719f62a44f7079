import fc from 'fast-check';

// A property test that names no seed must still try the same cases on every run.
fc.configureGlobal({ seed: 1 });
