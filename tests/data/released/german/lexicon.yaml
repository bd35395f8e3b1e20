negator: {forms: [nicht, nie]}
negative_determiner: {forms: ["kein{,e,en,em,er,es}"]}
negative_preposition: {forms: [ohne]}
negative_affix: {forms: ["*[frei]"]}
exclusion: {forms: [ausgeschlossen, auszuschließen]}
hedge_link: {forms: [Verdacht auf]}
idiom: {forms: [ohne Zweifel, nicht nur]}
adversative: {forms: [aber, jedoch, sondern]}
coordinator: {forms: [und, oder]}
copula: {forms: [ist, sind]}
auxiliary: {include: [copula], forms: [kann, wird]}
evidence: {forms: ["Hinweis auf", "Anhalt für"]}
split_exclusion: {forms: [schließt, schließen]}
