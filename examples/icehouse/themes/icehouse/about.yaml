title: Ice house
extends: crypt
