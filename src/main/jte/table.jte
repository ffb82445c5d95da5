@import fulcrum.report.Column
@import fulcrum.result.ResultTable
@import java.util.List
@param ResultTable table
@param String heading
!{List<Column> columns = Column.of(table);}
!{List<Integer> margins = columns.stream().map(Column::marginLength).toList();}
@if(!table.title().isEmpty() && !table.title().equals(heading))<h3>${table.title()}</h3>@endif
<div class="scroll" tabindex="0">
<table>
<thead><tr>
@for(Column column : columns)<th scope="col" class="${column.content()}">${column.heading()}</th>@endfor
</tr></thead>
<tbody>
@for(int row = 0; row < table.rows().size(); row++)
<tr>
@for(int i = 0; i < columns.size(); i++)
!{Column column = columns.get(i);}
!{Column.Entry entry = column.entries().get(row);}
<td class="${column.content()}">
@if(column.content() == Column.Content.BARS)<span style="width:${Math.round(entry.share() * 100)}%"></span>@endif
${entry.value()}@if(margins.get(i) > 0) <small style="width:${margins.get(i)}ch">${entry.margin()}</small>@endif
</td>
@endfor
</tr>
@endfor
</tbody>
</table>
</div>
