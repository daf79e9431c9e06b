"""Makes every mesh, texture and sound in `models`. Run `python -m models.generator`."""
