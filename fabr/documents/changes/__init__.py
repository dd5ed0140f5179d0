"""What differs between two versions of a document. All but `diff` runs in the child process."""
