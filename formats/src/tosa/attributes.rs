//! An op's table of attributes.

use flatbuffers::{FlatBufferBuilder, TableFinishedWIPOffset, UnionWIPOffset, WIPOffset};
use oploom_ir::{Attribute, AttributeType, DType, Scalar, Stored};
use oploom_validator::{AttributeValue, Error, Result};

use super::data::later;
use crate::flatbuffer::Table;
use crate::flatbuffer::slot;
use crate::listing::{Entry, Use, bytes_of};

/// An enum's variants, with the numbers that the file gives them.
fn numbering(attribute: &Attribute) -> &'static [(&'static str, i128)] {
    match (attribute.ty, attribute.stored) {
        (AttributeType::Enum(variants), Stored(_, [])) | (_, Stored(_, variants)) => variants,
    }
}

/// The attributes of `used`, which lacks them so far. An enum that is not set is left out.
pub(super) fn read(table: Table<'_>, used: &Use, values: &[Entry]) -> Result<Vec<(String, AttributeValue)>> {
    let all = used.def.op().attributes;
    for field in table.fields().filter(|&field| all.iter().all(|attribute| attribute.stored.0 != field)) {
        if table.byte(field)? != 0 {
            return Err(later(format_args!("field {field} of its attributes")));
        }
    }
    let mut attributes = Vec::new();
    for attribute in all {
        let (field, fault) = (attribute.stored.0, |why: String| {
            Error::invalid("invalid-attribute", format!("{} {why}", attribute.name))
        });
        let numbers = |dtype: DType| {
            Ok::<_, Error>(Vec::from_iter(
                table.vector(field, dtype.size())?.chunks(dtype.size()).map(|item| Scalar::read(dtype, item)),
            ))
        };
        let value: AttributeValue = match attribute.ty {
            AttributeType::Number(DType::Bool) => (table.byte(field)? != 0).into(),
            AttributeType::Number(dtype) if dtype.size() == 8 => {
                Scalar::read(dtype, &table.long(field)?.to_le_bytes()).into()
            }
            AttributeType::Number(dtype) => Scalar::read(dtype, &table.word(field)?.to_le_bytes()).into(),
            AttributeType::Enum(_) => match (table.word(field)?, numbering(attribute)) {
                (0, _) => continue,
                (number, variants) => variants
                    .iter()
                    .find(|variant| variant.1 == number.into())
                    .ok_or_else(|| fault(format!("has no variant {number}")))?
                    .0
                    .into(),
            },
            AttributeType::List(dtype) => numbers(dtype)?.into(),
            AttributeType::Enums(_) => numbers(DType::I32)?.into(),
            AttributeType::Bytes => numbers(DType::U8)?.into(),
            AttributeType::Element(var) => {
                let (dtype, bytes) = (used.type_of(var, values).unwrap_or(DType::I8), table.vector(field, 1)?);
                Scalar::read(
                    dtype,
                    bytes.get(..dtype.size()).ok_or_else(|| fault(format!("has too few bytes for {dtype}")))?,
                )
                .into()
            }
            AttributeType::Text | AttributeType::Region => table.text(field)?.into(),
        };
        attributes.push((attribute.name.to_owned(), value));
    }
    Ok(attributes)
}

enum Field {
    Byte(u8),
    Word(u32),
    Long(u64),
    Offset(WIPOffset<UnionWIPOffset>),
}

pub(super) fn write(
    builder: &mut FlatBufferBuilder<'_>,
    used: &Use,
    values: &[Entry],
) -> Result<WIPOffset<TableFinishedWIPOffset>> {
    let mut fields = Vec::new();
    for (attribute, given) in used.def.op().attributes.iter().zip(used.attribute_values()?) {
        let (value, written) =
            (given.scalar(), used.attributes.iter().find(|other| other.0 == attribute.name).map(|other| &other.1));
        let field = match attribute.ty {
            AttributeType::Number(DType::Bool) => Field::Byte(value.is_true().into()),
            AttributeType::Number(dtype) if dtype.size() == 8 => Field::Long(value.to_bits(dtype)),
            AttributeType::Number(dtype) => Field::Word(value.to_bits(dtype) as u32),
            AttributeType::Enum(_) => {
                let name = AttributeValue::of(attribute.ty, &given.0).spelled();
                Field::Word(
                    numbering(attribute).iter().find(|variant| variant.0 == name).map_or(0, |variant| variant.1 as u32),
                )
            }
            AttributeType::List(_) | AttributeType::Enums(_) => Field::Offset(
                builder.create_vector_from_iter(given.0.iter().map(|item| item.int() as i32)).as_union_value(),
            ),
            AttributeType::Bytes => {
                Field::Offset(builder.create_vector(&written.map(bytes_of).unwrap_or_default()).as_union_value())
            }
            AttributeType::Element(var) => {
                let dtype = used.type_of(var, values).unwrap_or(DType::I8);
                let mut bytes = [0; 8];
                value.saturate(dtype).write(dtype, &mut bytes);
                Field::Offset(super::write::aligned(builder, &bytes))
            }
            AttributeType::Text | AttributeType::Region => {
                match written.map(AttributeValue::spelled).filter(|text| !text.is_empty()) {
                    Some(text) => Field::Offset(builder.create_string(&text).as_union_value()),
                    None => continue,
                }
            }
        };
        fields.push((slot(attribute.stored.0), field));
    }
    let table = builder.start_table();
    for (slot, field) in fields {
        match field {
            Field::Byte(value) => builder.push_slot(slot, value, 0),
            Field::Word(value) => builder.push_slot(slot, value, 0),
            Field::Long(value) => builder.push_slot(slot, value, 0),
            Field::Offset(value) => builder.push_slot_always(slot, value),
        }
    }
    Ok(builder.end_table(table))
}
