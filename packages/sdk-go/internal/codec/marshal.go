package codec

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
)

// Marshal writes a generated struct. An optional field is left out only when it is nil.
func Marshal(payload any) ([]byte, error) {
	record := reflect.ValueOf(payload)
	object := map[string]any{}
	maps.Copy(object, record.FieldByName(extraField).Interface().(map[string]any))
	for key, member := range members(record) {
		// A nil in Extra stands for an optional field that is null and not absent.
		if extra, taken := object[key]; taken && (extra != nil || !member.optional) {
			return nil, fmt.Errorf("%s.Extra holds %q, which the contract names", record.Type(), key)
		}
		switch field := member.field; {
		case member.constant != "":
			object[key] = member.constant
		case member.optional && field.IsNil():
		case field.Kind() == reflect.Slice && field.IsNil():
			object[key] = []any{}
		case field.Kind() == reflect.Map && field.IsNil():
			object[key] = map[string]any{}
		default:
			object[key] = field.Interface()
		}
	}
	return json.Marshal(object)
}
