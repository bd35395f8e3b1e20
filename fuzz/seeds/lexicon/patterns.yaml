a: &a {kind: own, patterns: ['\bno\s+\w+', '(?-i:R/O)|\(-\)']}
b: *a
