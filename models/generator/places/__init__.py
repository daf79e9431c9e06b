"""The rooms, as matt solids. They are only ever seen out of focus. Heights here are above the floor."""
