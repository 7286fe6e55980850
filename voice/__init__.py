"""Hagefyr: sound -> utterance -> phrase -> intent -> move -> saved -> events -> speech and screen."""
