"""The scene, its cameras and its sound."""
