"""What maps share: styles, stamps, frames, and the drawing of a floor plan."""
