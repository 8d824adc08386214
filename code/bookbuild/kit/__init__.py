"""Stage 5: the instructor kit, made from the model and the built site. It runs no page."""
