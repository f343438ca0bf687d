package codec

import (
	"iter"
	"reflect"
	"strings"
)

const extraField = "Extra"

// member is a key that the contract names, and the field behind it.
type member struct {
	field    reflect.Value
	optional bool
	// constant is the only value that the member can have. Its field is blank.
	constant string
}

func members(record reflect.Value) iter.Seq2[string, member] {
	return func(yield func(string, member) bool) {
		for index := range record.NumField() {
			field := record.Type().Field(index)
			key, _, optional := strings.Cut(field.Tag.Get("json"), ",")
			// The key tag holds a key that the json tag cannot spell, or that of a constant.
			if spelled, found := field.Tag.Lookup("key"); found {
				key = spelled
			}
			constant := field.Tag.Get("const")
			if field.Name != extraField && !yield(key, member{record.Field(index), optional, constant}) {
				return
			}
		}
	}
}
