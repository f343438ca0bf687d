package codec

import (
	"encoding/json"
	"reflect"
)

// Unmarshal replaces *target with data if that passes the read schema, and otherwise leaves it.
func Unmarshal[T any](data []byte, target *T) error {
	holder, err := check(read(), data, reflect.TypeFor[T]())
	if err != nil {
		return err
	}
	// A second parse keeps every digit of the numbers in cells and unknown members.
	document, err := parseExactly(data)
	if err != nil {
		return err
	}
	record := reflect.New(holder)
	fill(record.Elem(), document)
	if reflect.TypeFor[T]().Kind() != reflect.Pointer {
		record = record.Elem()
	}
	*target = record.Interface().(T)
	return nil
}

// fill copies a value that the schema has accepted, so its type assertions hold.
func fill(target reflect.Value, value any) {
	if value == nil {
		return
	}
	switch target.Kind() {
	case reflect.Pointer:
		target.Set(reflect.New(target.Type().Elem()))
		fill(target.Elem(), value)
	case reflect.Struct:
		fillStruct(target, value.(map[string]any))
	case reflect.Slice:
		items := value.([]any)
		target.Set(reflect.MakeSlice(target.Type(), len(items), len(items)))
		for index, item := range items {
			fill(target.Index(index), item)
		}
	case reflect.Int64, reflect.Float64:
		// The first parse has shown that it fits, and the schema keeps integers below 2^53.
		number, _ := value.(json.Number).Float64()
		target.Set(reflect.ValueOf(number).Convert(target.Type()))
	case reflect.Map:
		fillMap(target, value.(map[string]any))
	case reflect.Interface:
		fillInterface(target, value)
	default:
		target.Set(reflect.ValueOf(value).Convert(target.Type()))
	}
}

func fillMap(target reflect.Value, object map[string]any) {
	if target.Type() == reflect.TypeOf(object) {
		target.Set(reflect.ValueOf(object))
		return
	}
	target.Set(reflect.MakeMapWithSize(target.Type(), len(object)))
	for key, value := range object {
		element := reflect.New(target.Type().Elem()).Elem()
		fill(element, value)
		target.SetMapIndex(reflect.ValueOf(key), element)
	}
}

// fillInterface gives a tagged union its variant's struct, and an any the value as it was parsed.
func fillInterface(target reflect.Value, value any) {
	if _, isUnion := unions[target.Type()]; !isUnion {
		target.Set(reflect.ValueOf(value))
		return
	}
	holder, _ := structFor(target.Type(), value)
	variant := reflect.New(holder).Elem()
	fill(variant, value)
	target.Set(variant)
}

func fillStruct(record reflect.Value, object map[string]any) {
	for key, member := range members(record) {
		value := object[key]
		if value == nil && member.optional {
			// A nil field means absent, so a null stays behind for Extra.
			continue
		}
		if member.constant == "" {
			fill(member.field, value)
		}
		delete(object, key)
	}
	if len(object) > 0 {
		record.FieldByName(extraField).Set(reflect.ValueOf(object))
	}
}
