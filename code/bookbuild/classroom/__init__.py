"""What a class needs: a folder of notebooks for each student, and marking."""
