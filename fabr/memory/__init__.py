"""What the person has said: the log of it, the rules, and what a task is given of both."""
