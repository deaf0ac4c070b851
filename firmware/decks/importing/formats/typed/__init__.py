"""Text that people type, as opposed to what a program exports: a module for each kind."""
