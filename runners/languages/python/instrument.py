"""Makes a copy of a program that prints its trace, as model/trace.ts describes it.

The arguments are the program's file, the file to write, the mark before a trace, and the value for equal sides. It
writes JSON: the copy's text, and the lines of each block.
"""

import ast
import json
import sys

SOURCE, TARGET, MARK, EQUAL = sys.argv[1:]
COMPARISONS: "dict[type, str]" = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
BODIES: "tuple[str, ...]" = ("body", "orelse", "finalbody")
# The program may give names such as `type` another meaning, so these functions take them as they are at its start.
PRELUDE: str = """
gridproof_counts = [0] * {blocks}
gridproof_nearness = [0] * {comparisons}
__import__("atexit").register(
    lambda write, trace: write(2, b"\\n{mark}%a\\n" % (trace[0] + trace[1])),
    __import__("os").write,
    (gridproof_counts, gridproof_nearness),
)

def gridproof_count(block):
    gridproof_counts[block] += 1
"""
COMPARE: str = """
def gridproof_{name}(place, a, b, type=type, int=int, nearness=gridproof_nearness):
    if type(a) is type(b) is int:
        if a == b:
            nearness[place] = (nearness[place] if nearness[place] > {equal} else {equal}) + 1
        else:
            near = {equal} - (a - b if a > b else b - a)
            if near > nearness[place]:
                nearness[place] = near
    return a {operator} b
"""


def is_leading(statement: ast.stmt) -> bool:
    """Whether it must stay at the start of its body: a docstring, or an import from __future__."""
    is_text: bool = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_text or (isinstance(statement, ast.ImportFrom) and statement.module == "__future__")


def call(name: str, *arguments: "int | ast.expr") -> ast.Call:
    values: "list[ast.expr]" = [ast.Constant(one) if isinstance(one, int) else one for one in arguments]
    return ast.Call(ast.Name(name, ast.Load()), values, [])


class Instrumenter(ast.NodeTransformer):
    def __init__(self) -> None:
        self.blocks: "list[list[int]]" = []
        self.comparisons: int = 0

    def new_block(self, *lines: int) -> int:
        self.blocks.append(list(lines))
        return len(self.blocks) - 1

    def counted(self, expression: ast.expr) -> ast.expr:
        return ast.BoolOp(ast.Or(), [call("gridproof_count", self.new_block(expression.lineno)), self.visit(expression)])

    def with_counts(self, statements: "list[ast.stmt]") -> "list[ast.stmt]":
        """A block starts with each body, and after each statement that has one."""
        result: "list[ast.stmt]" = []
        block: "int | None" = None
        for statement in statements:
            if not is_leading(statement):
                if block is None:
                    block = self.new_block()
                    result += ast.parse("gridproof_counts[%d] += 1" % block).body
                self.blocks[block].append(statement.lineno)
            result.append(statement)
            if hasattr(statement, "body") or hasattr(statement, "cases"):
                block = None
        return result

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        for field in BODIES:
            if isinstance(getattr(node, field, None), list):
                setattr(node, field, self.with_counts(getattr(node, field)))
        return node

    def visit_IfExp(self, node: ast.IfExp) -> ast.expr:
        return ast.copy_location(ast.IfExp(self.visit(node.test), self.counted(node.body), self.counted(node.orelse)), node)

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.expr:
        node.values = [self.visit(node.values[0]), *map(self.counted, node.values[1:])]
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        operator: type = type(node.ops[0])
        if len(node.ops) > 1 or operator not in COMPARISONS:
            return node
        self.comparisons += 1
        return call("gridproof_" + operator.__name__, self.comparisons - 1, node.left, node.comparators[0])


def main() -> None:
    with open(SOURCE, "rb") as source:
        module: ast.Module = ast.parse(source.read())
    instrumenter: Instrumenter = Instrumenter()
    instrumenter.visit(module)
    prelude: str = PRELUDE.format(blocks=len(instrumenter.blocks), comparisons=instrumenter.comparisons, mark=MARK)
    for operator, text in COMPARISONS.items():
        prelude += COMPARE.format(name=operator.__name__, operator=text, equal=EQUAL)
    start: int = next(place for place, statement in enumerate(module.body) if not is_leading(statement))
    module.body[start:start] = ast.parse(prelude).body
    with open(TARGET, "w") as target:
        json.dump({"text": ast.unparse(ast.fix_missing_locations(module)), "blocks": instrumenter.blocks}, target)


main()
