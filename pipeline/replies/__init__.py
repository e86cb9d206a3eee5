"""What is said to the user, in their language."""
