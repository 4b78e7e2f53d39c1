# The ECS is header-only.
