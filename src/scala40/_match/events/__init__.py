"""What everybody at the table sees happen."""
