package codec

import (
	"bytes"
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

var (
	//go:embed generated/emit.json
	emitSource []byte
	//go:embed generated/read.json
	readSource []byte

	emit = sync.OnceValue(func() schemas { return compile(emitSource) })
	read = sync.OnceValue(func() schemas { return compile(readSource) })
)

// schemas holds one mode's definitions, by the name of their Go type.
type schemas map[string]*jsonschema.Schema

// compile panics on a broken source, as regexp.MustCompile does: the source is part of the build.
func compile(source []byte) schemas {
	const location = "urn:mi-wire:payloads"
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(source))
	compiler := jsonschema.NewCompiler()
	// The default loader reads files. This one has no scheme, and so loads nothing.
	compiler.UseLoader(jsonschema.SchemeURLLoader{})
	if err := errors.Join(err, compiler.AddResource(location, document)); err != nil {
		panic(err)
	}
	compiled := schemas{}
	for name := range document.(map[string]any)["$defs"].(map[string]any) {
		compiled[name] = compiler.MustCompile(location + "#/$defs/" + name)
	}
	return compiled
}

func (s schemas) faults(name string, document any) []Fault {
	schema, found := s[name]
	if !found {
		return []Fault{{Message: fmt.Sprintf("the contract has no schema named %q", name)}}
	}
	var failure *jsonschema.ValidationError
	if !errors.As(schema.Validate(document), &failure) {
		return nil
	}
	return sortFaults(leaves(nil, *failure.DetailedOutput()))
}

func sortFaults(faults []Fault) []Fault {
	slices.SortFunc(faults, func(a, b Fault) int {
		return cmp.Or(cmp.Compare(a.Pointer, b.Pointer), cmp.Compare(a.Message, b.Message))
	})
	return faults
}

func leaves(faults []Fault, unit jsonschema.OutputUnit) []Fault {
	if len(unit.Errors) == 0 {
		return append(faults, Fault{unit.InstanceLocation, unit.Error.String()})
	}
	for _, cause := range unit.Errors {
		faults = leaves(faults, cause)
	}
	return faults
}
