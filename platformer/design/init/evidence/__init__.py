"""What a map holds that tells of its meaning: words, pictures, and what lies on what."""
