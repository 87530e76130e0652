"""`sweep.descend` as machine code, written out for one plan. It needs the extra `fast`, and gives the same chances.

Every option, maximum and weight of a level becomes one vector instruction, on 16 lanes at a time.
"""

import ctypes
from collections.abc import Iterator

import llvmlite.binding as llvm
import numpy as np

from .plan import Floats, Plan

LANES, WIDE = 144, 16  # rows of 128 would all fall in the same few sets of the cache
OLDEST_LLVM = 20  # that of llvmlite 0.45
_VECTOR = f"<{WIDE} x float>"
_PROGRAM = """
declare {v} @llvm.fmuladd.v{wide}f32({v}, {v}, {v})

define void @descend(ptr %best, ptr %thrown, ptr %work, i64 %top) {{
entry:
  br label %block
block:
  %lane = phi i64 [0, %entry], [%next, %done]
  %from = getelementptr float, ptr %best, i64 %lane
  %out = getelementptr float, ptr %thrown, i64 %lane
  %bust = getelementptr float, ptr %work, i64 %lane
  br label %level
level:
  %above = phi i64 [%top, %block], [%now, %level]
  %now = sub i64 %above, 1
  %here = getelementptr [{stride} x float], ptr %from, i64 %now
  %r0 = load {v}, ptr %bust, align 4
  {level}
  %more = icmp sgt i64 %now, 0
  br i1 %more, label %level, label %done
done:
  store {v} %thrown0, ptr %out, align 4
  %next = add i64 %lane, {wide}
  %again = icmp slt i64 %next, {lanes}
  br i1 %again, label %block, label %end
end:
  ret void
}}
"""


class Compiled:
    """For a plan in which every hand is live. Of `thrown`, it fills in only the first throw."""

    def __init__(self, plan: Plan) -> None:
        # LLVM can end the whole process over what it cannot do, so both checks come before any use of it.
        if llvm.llvm_version_info[0] < OLDEST_LLVM:
            raise ImportError("The compiled solver needs llvmlite 0.45 or later.")
        llvm.check_jit_execution()  # Some systems forbid a program to run code that it has made.
        llvm.initialize_native_target()
        llvm.initialize_native_asmprinter()
        stride, level = (len(plan.weights) + 1) * LANES, "\n  ".join(_level(plan))
        text = _PROGRAM.format(v=_VECTOR, wide=WIDE, lanes=LANES, stride=stride, level=level)
        host = llvm.Target.from_default_triple().create_target_machine(
            llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten(), opt=1, jit=True
        )
        self._engine = llvm.create_mcjit_compiler(llvm.parse_assembly(text), host)  # which owns the code
        self._engine.finalize_object()
        signature = ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * 3, ctypes.c_int64)
        self._run = signature(self._engine.get_function_address("descend"))

    def __call__(self, plan: Plan, best: Floats, thrown: Floats, work: Floats, top: int) -> tuple[int, int]:
        assert all(
            a.shape[-1] == LANES and a.dtype == np.float32 and a.flags.c_contiguous
            for a in (best, thrown, work)
        )
        self._run(best.ctypes.data, thrown.ctypes.data, work.ctypes.data, top)
        return 0, plan.live


def _level(plan: Plan) -> Iterator[str]:
    """The plan's rows are %r0, %r1 and so on. Each is added to the sums as soon as it is made."""
    hands = len(plan.weights)
    sums = ["zeroinitializer"] * hands

    def place(name: str, row: int) -> str:
        return f"%{name}.at = getelementptr float, ptr %here, i64 {row * LANES}"

    def load(name: str, row: int) -> Iterator[str]:
        yield from (place(name, row), f"%{name} = load {_VECTOR}, ptr %{name}.at, align 4")

    def maximum(name: str, one: str, other: str) -> Iterator[str]:
        yield f"%{name}.is = fcmp fast ogt {_VECTOR} {one}, {other}"
        yield f"%{name} = select fast <{WIDE} x i1> %{name}.is, {_VECTOR} {one}, {_VECTOR} {other}"

    def weigh(row: int) -> Iterator[str]:
        for hand in plan.weights[:, row].nonzero()[0]:
            bits = np.float64(np.float32(plan.weights[hand, row])).view(np.uint64)
            terms = f"{_VECTOR} splat (float 0x{bits:016X}), {_VECTOR} %r{row}, {_VECTOR} {sums[hand]}"
            sums[hand] = f"%sum{hand}.{row}"
            yield f"{sums[hand]} = call {_VECTOR} @llvm.fmuladd.v{WIDE}f32({terms})"

    pairs = [pair for each in plan.rounds for pair in each.T]
    yield from weigh(0)
    for row, source in enumerate([*plan.gather, *pairs], 1):
        yield from maximum(f"r{row}", *(f"%r{n}" for n in source)) if source.ndim else load(f"r{row}", source)
        yield from weigh(row)
    yield from load("bank", hands)
    for hand, total in enumerate(sums):
        yield f"%thrown{hand} = bitcast {_VECTOR} {total} to {_VECTOR}"
        yield from maximum(f"best{hand}", total, total if plan.forced and not hand else "%bank")
        yield from (place(f"best{hand}", hand), f"store {_VECTOR} %best{hand}, ptr %best{hand}.at, align 4")
