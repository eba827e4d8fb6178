# The frontier's land under the frontier's name, but with everything somewhere else: what the crew remembers is wrong.
extends: frontier
name: frontier
layout: 1
