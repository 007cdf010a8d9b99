# Turns a command's --help into roff: its usage lines, paragraphs and lists of options.

function roff(text) {
    gsub(/\\/, "\\e", text)
    gsub(/-/, "\\-", text)
    while (sub(/`/, "\\fB", text))
        sub(/`/, "\\fR", text)
    return (text ~ /^[.']/ ? "\\&" : "") text
}

function bold(text) {
    sub(/ +$/, "", text)
    print "\\fB" roff(text) "\\fR"
}

{
    indent = match($0, /[^ ]/) - 1
    text = substr($0, indent + 1)
}

indent < 0 {
    after_blank = 1
    past_usage = 1
    next
}

!past_usage {
    sub(/^Usage: /, "", text)
    bold(text)
    print ".br"
    next
}

# An option or a setting. What it means starts at a capital, on this line or the next.
indent == 2 {
    print ".TP"
    if (text !~ /BOTIFARRA_[A-Z_]*( \(default .*)?$/ && match(text, /  | [A-Z][a-z]/)) {
        meaning = substr(text, RSTART)
        bold(substr(text, 1, RSTART - 1))
        sub(/^ +/, "", meaning)
        print roff(meaning)
    } else {
        bold(text)
    }
    after_blank = 0
    next
}

{
    if (after_blank)
        print ".PP"
    after_blank = 0
    print roff(text)
}
