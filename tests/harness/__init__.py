"""What the generated and the hand-written tests share."""
