title: Upland
summary: A hill village of walls and fields under the moor, with a different trouble each time.
extends: any-village
