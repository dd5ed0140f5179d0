"""What `for_each` does: finding its files, and having a model read each one."""
