@import fulcrum.report.Column
@import fulcrum.result.Table
@import java.util.List
@param Table table
@param String heading
!{List<Column> columns = Column.of(table);}
@if(!table.title().isEmpty() && !table.title().equals(heading))<h3>${table.title()}</h3>@endif
<div class="scroll" tabindex="0">
<table>
<thead><tr>
@for(Column column : columns)<th scope="col" class="${column.content()}">${column.heading()}</th>@endfor
</tr></thead>
<tbody>
@for(int row = 0; row < table.rows().size(); row++)
<tr>
@for(Column column : columns)
!{Column.Entry entry = column.entries().get(row);}
<td class="${column.content()}">
@if(column.content() == Column.Content.BARS)<span style="width:${Math.round(entry.share() * 100)}%"></span>@endif
${entry.value()}@if(!entry.margin().isEmpty()) <small>${entry.margin()}</small>@endif
</td>
@endfor
</tr>
@endfor
</tbody>
</table>
</div>
