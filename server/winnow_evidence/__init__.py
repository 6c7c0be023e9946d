"""What people have found: flags, published fact-checks and site ratings."""
