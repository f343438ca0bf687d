from mi_wire.generated.ids import ErrorCode


class ContractError(ValueError):
    """The agent's code broke the contract. Uncaught, it fails the run as `internal`."""


class RunError(Exception):
    """Fails a run with a code other than `internal`. The message goes to the log alone."""

    def __init__(self, code: ErrorCode, message: str = "") -> None:
        super().__init__(code, message)
        self.code = code
