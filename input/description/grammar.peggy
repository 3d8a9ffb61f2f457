// One line of a description. syntax.ts has the types of what the rules return.

Line = _ @(Setting / Layout / Rule / Values)? _ ("//" .*)?

End = &(_ ("//" / !.))

Setting
  = "time limit"i ":"? __ amount:Decimal _ unit:$("ms" / "seconds" / "second" / "sec" / "s") End
    { return { is: 'time', ms: unit === 'ms' ? amount : 1000 * amount }; }
  / "memory limit"i ":"? __ amount:Decimal _ unit:$("MB"i / "MiB"i / "GB"i / "KB"i) End
    { return { is: 'memory', megabytes: amount * ({ g: 1024, k: 1 / 1024 }[unit[0].toLowerCase()] ?? 1) }; }
  / "oracle" __ file:$(!End .)+ { return { is: 'oracle', file }; }
  / "answers" __ "within" __ tolerance:Sum End { return { is: 'tolerance', tolerance }; }
  / "answers" __ "in any order" End { return { is: 'any-order' }; }
  / "call" __ name:GridName _ "(" _ parameters:Argument|1.., Comma| _ ")" inPlace:(__ "in place")? End
    { return { is: 'call', name, parameters, inPlace: inPlace !== null }; }

Argument = name:GridName asStrings:(__ "as strings")? { return { name, asStrings: asStrings !== null }; }

Layout
  = count:Name __ "cases" End { return { is: 'cases', form: 'counted', count }; }
  / "cases" __ "until" __ ("end" (" of " ("the ")? ("file" / "input"))? / "eof"i) End { return { is: 'cases', form: 'end' }; }
  / "cases" __ "until" closing:(__ @Word)+ End { return { is: 'cases', form: 'until', closing }; }
  / "blank line" End { return { is: 'values', fields: [] }; }
  / name:Label? "grid" __ sides:Side|2..3, By| __ "of" cells:Cells End { return { is: 'grid', name, sides, cells }; }
  / name:Label? length:Sum __ "line" "s"? _ ":" names:(_ @Name)+ End { return { is: 'list', name, length, names }; }

Values = fields:(Repeated / Name)|1.., __| End { return { is: 'values', fields }; }
Repeated = name:Label? names:("(" _ @Name|1.., __| _ ")" / @Name|1|) _ "*" _ length:Atom { return { name, names, length }; }
Label = @Name _ ":" _
By = __ "x" __ / _ "×" _

Rule = rule:Statement grid:(__ "in" __ @GridName)? End { return { ...rule, grid }; }

Statement
  = "border" __ "is" cells:Cells { return { is: 'border', cells }; }
  / "cells" __ ("are" __)? "distinct" { return { is: 'cells-distinct' }; }
  / "cells" __ "of" cells:Cells __ "are" __ "connected" { return { is: 'connected', cells }; }
  / at:Pair __ "is a cell" sides:(__ "of" __ @Side|2, By|)? base:(__ "from" __ @[01])?
    { return { is: 'point', at, sides, base: Number(base ?? 1) }; }
  / at:Pair __ "holds" cells:Cells { return { is: 'holds', at, cells }; }
  / from:Pair __ "reaches" __ to:Pair __ "through" cells:Cells { return { is: 'reaches', from, to, cells }; }
  / left:Pair _ ("!=" / "≠") _ right:Pair { return { is: 'apart', left, right }; }
  / names:("(" _ @Names _ ")" / @Name|1|) __ ("are" __)? "distinct" { return { is: 'distinct', names }; }
  / names:Names Is "a power of" __ base:Number { return { is: 'power', names, base }; }
  / names:Names Is "one of" cells:Cells { return { is: 'one-of', names, cells }; }
  / names:Names Is "a word of" cells:Cells { return { is: 'word', names, cells }; }
  / Chain
  / "(" _ @Chain _ ")"

Is = __ "is" __
Names = Name|1.., Comma|
Comma = _ "," _
Chain = first:Sums rest:(_ @Relation _ @Sums)+ { return { is: 'limits', first, rest }; }
Sums = Sum|1.., Comma|
Relation "a comparison such as <="
  = ("<=" / [≤≦⩽] / "\\le" "q"?) { return '<='; }
  / (">=" / [≥≧⩾] / "\\ge" "q"?) { return '>='; }
  / ("!=" / "≠") { return '!='; }
  / "=" "="? { return '='; }
  / [<>]

// Two bare numbers come first, so that (1,100) is not read as 1100.
Pair = "(" _ @(@Digits|2, Comma| _ &")" / Sum|2, Comma|) _ ")"
Digits = [0-9]+ { return { op: 'number', value: Number(text()) }; }

Cells = (__ !(("in" / "are") __ Letter) @Cell)+
Cell "a cell value such as 0, 1..9 or \".#\""
  = '"' characters:$[^"]+ '"' { return { characters, at: offset() }; }
  / least:Signed ".." most:Bound &Gap { return { least, most, at: offset() }; }
  / text:Word { return { text, at: offset() }; }
Bound = head:Signed tail:(@[*/+-] @Signed)* { return options.chain(head, tail); }
// In count(…) a cell ends at the parenthesis.
CountedWord
  = '"' characters:$[^"]+ '"' { return { characters, at: offset() }; }
  / least:Signed ".." most:Signed { return { least, most, at: offset() }; }
  / text:$([^ \t][^ \t,)]*) { return { text, at: offset() }; }

Sum = head:Product tail:(_ @[+-] _ @Product)* { return options.chain(head, tail); }
Product = head:Signed tail:(_ !"//" @[*/×·] _ @Signed)* { return options.chain(head, tail); }
// In a size, × stands between the sides.
Side = head:Signed tail:(_ @[*/+-] _ @Signed)* { return options.chain(head, tail); }
Signed
  = "-" operand:Signed { return { op: '-', left: { op: 'number', value: 0 }, right: operand }; }
  / left:Atom right:(_ "^" _ @Signed / Superscript)? { return right ? { op: '^', left, right } : left; }
Superscript = [⁰¹²³⁴⁵⁶⁷⁸⁹]+ { return { op: 'number', value: Number(text().normalize('NFKC')) }; }
Atom
  = op:("min" / "max") _ "(" _ head:Sum tail:(Comma @Sum)+ _ ")" { return tail.reduce((left, right) => ({ op, left, right }), head); }
  / "count" _ "(" _ cells:(!("in" __) @CountedWord)|1.., [ ,]+| grid:(__ "in" __ @GridName)? _ ")" { return { op: 'count', cells, grid, at: offset() }; }
  / "length" _ "(" _ name:Name _ ")" { return { op: 'length', name }; }
  / value:Number name:Name? { return name ? { op: '*', left: { op: 'number', value }, right: { op: 'name', name } } : { op: 'number', value }; }
  / name:Name { return { op: 'name', name }; }
  / "(" _ @Sum _ ")"

Number "a number" = text:$([0-9]|1..3| ("," [0-9]|3|)+) ![0-9] { return Number(text.replaceAll(',', '')); } / Decimal
Decimal "a number" = [0-9]+ ("." [0-9]+)? ("e"i "-"? [0-9]+)? { return Number(text()); }
Name "a name" = !(Keyword !(Letter / [0-9])) @GridName
GridName "a name" = Letter (Letter / [0-9])* { return { text: text(), at: offset() }; }
Keyword = "grid" / "of" / "is" / "are" / "lines" / "cases" / "until" / "holds" / "distinct" / "reaches" / "through"
Letter = [A-Za-z_가-힣]
Word "a value" = !"//" @$[^ \t]+
Gap = [ \t] / !.
_ "a space" = [ \t]*
__ "a space" = [ \t]+
