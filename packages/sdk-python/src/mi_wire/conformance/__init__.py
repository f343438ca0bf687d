"""The adapter for `mi-wire conformance -- python -m mi_wire.conformance`."""
