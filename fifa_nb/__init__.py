"Virtual try-on from two ordinary photos. `TryOn` is imported when it is first used, since it brings in torch."

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"
__all__ = ["InputError", "TryOn"]

if TYPE_CHECKING:
    from fifa_nb.data.files import InputError
    from fifa_nb.tryon import TryOn
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(".tryon" if name == "TryOn" else ".data.files", __name__), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
