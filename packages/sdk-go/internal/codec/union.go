package codec

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
)

type union struct {
	tag      string
	variants map[string]reflect.Type
}

var unions = map[reflect.Type]union{}

// AddVariant declares that a U whose member tag holds value is a V. Only init may call it.
func AddVariant[U, V any](tag, value string) {
	name := reflect.TypeFor[U]()
	if _, found := unions[name]; !found {
		unions[name] = union{tag, map[string]reflect.Type{}}
	}
	unions[name].variants[value] = reflect.TypeFor[V]()
}

// structFor picks the struct that holds a document. Choosing a union's variant before validation
// keeps the faults of the other variants out of the error.
func structFor(target reflect.Type, document any) (reflect.Type, []Fault) {
	union, found := unions[target]
	if !found {
		return target, nil
	}
	object, isObject := document.(map[string]any)
	if !isObject {
		return nil, []Fault{{Message: "must be an object"}}
	}
	value, _ := object[union.tag].(string)
	if variant, found := union.variants[value]; found {
		return variant, nil
	}
	values := slices.Sorted(maps.Keys(union.variants))
	return nil, []Fault{{"/" + union.tag, fmt.Sprintf("must be one of %q", values)}}
}
