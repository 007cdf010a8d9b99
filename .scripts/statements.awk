# Turns the named statements of .sql files into C, so that a misspelt name fails the build.
# "-- name: find_user" starts the statement SQL_FIND_USER, which runs to the next name.
# A line "-- Planned for each call." in it sets its `is_planned_each_call`.
#
#   awk -v output=h|c -f statements.awk FILE...

FNR == 1 { name = "" }

/^-- name: / {
    name = $3
    names[count++] = name
    next
}

/^-- Planned for each call\.$/ { is_planned_each_call[name] = 1 }

name != "" && !/^[ \t]*(--.*)?$/ {
    line = $0
    gsub(/[\\"]/, "\\\\&", line)
    text[name] = text[name] "\n    \"" line "\\n\""
}

END {
    if (output == "h") {
        print "#ifndef GENERATED_SQL_H\n#define GENERATED_SQL_H\n#include <stdbool.h>\nenum statement {"
        for (i = 0; i < count; i++)
            print "    SQL_" toupper(names[i]) ","
        print "    STATEMENT_COUNT\n};"
        print "struct statement_source {\n    const char *name;\n    const char *text;"
        print "    bool is_planned_each_call;\n};"
        print "extern const struct statement_source statement_sources[];\n#endif"
    } else {
        print "#include \"generated/sql.h\"\nconst struct statement_source statement_sources[] = {"
        for (i = 0; i < count; i++)
            print "{\"" names[i] "\"," text[names[i]] ", " (names[i] in is_planned_each_call) "},"
        print "{0}};"
    }
}
