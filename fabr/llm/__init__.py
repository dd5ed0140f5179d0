"""What is particular to the model's API: its stream, its errors and its prices."""
